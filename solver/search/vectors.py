"""One vector operation. The compiler vectorises only long loops, and a row of the subsets' table is short."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core.extending import intrinsic

LANES = 4


def _lower_to_sums(_: object, target: Any, at: Any, addend: Any, source: Any, start: Any) -> tuple[Any, Any]:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        vector = ir.VectorType(ir.IntType(32), LANES)

        def address(array: int, index: int) -> Any:
            data = context.make_array(signature.args[array])(context, builder, arguments[array]).data
            return builder.bitcast(builder.gep(data, [arguments[index]]), vector.as_pointer())

        addends = vector(None)
        for lane in range(LANES):
            addends = builder.insert_element(addends, arguments[2], ir.IntType(32)(lane))
        known = builder.load(address(0, 1), align=4)
        sums = builder.add(addends, builder.load(address(3, 4), align=4))
        builder.store(builder.select(builder.icmp_signed("<", sums, known), sums, known), address(0, 1), 4)

    return types.void(target, types.intp, types.int32, source, types.intp), emit


lower_to_sums = intrinsic(_lower_to_sums)
"""`target[at + i] = min(target[at + i], addend + source[start + i])` for each lane `i`, in 32-bit arrays."""
