"""A Windows Job Object. Whatever a process in it starts is in it too, and all end when Keymaze does."""

import ctypes
import sys
from ctypes import c_int64, c_size_t, c_uint32, c_void_p

assert sys.platform == "win32"

CREATE_SUSPENDED = 0x4
_ACCOUNTING, _PROCESS_IDS, _EXTENDED_LIMITS = 1, 3, 9
_DIE_ON_UNHANDLED_EXCEPTION, _KILL_ON_JOB_CLOSE = 0x400, 0x2000
_TERMINATE_SET_QUOTA_AND_RESUME = 0x1 | 0x100 | 0x800
_TICKS_A_SECOND = 10**7

_kernel, _native = ctypes.WinDLL("kernel32", use_last_error=True), ctypes.WinDLL("ntdll")
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = c_void_p


class _Accounting(ctypes.Structure):
    _fields_ = (("user_ticks", c_int64), ("kernel_ticks", c_int64), ("counts", c_int64 * 4))


class _ProcessIds(ctypes.Structure):
    _fields_ = (("assigned", c_uint32), ("listed", c_uint32), ("ids", c_size_t * 256))


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("time_limits", c_int64 * 2),
        ("flags", c_uint32),
        ("working_set_limits", c_size_t * 2),
        ("process_limit", c_uint32),
        ("affinity", c_size_t),
        ("priorities", c_uint32 * 2),
        ("io_counts", c_int64 * 6),
        ("memory_limits", c_size_t * 2),
        ("peak_process_memory", c_size_t),
        ("peak_job_memory", c_size_t),
    )


class Job:
    def __init__(self, pid: int) -> None:
        """Takes in a process that was started suspended, and lets it go. Raises OSError."""
        self._handle = c_void_p(_checked(_kernel.CreateJobObjectW(None, None)))
        limits = _ExtendedLimits(flags=_KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION)
        process = c_void_p(_kernel.OpenProcess(_TERMINATE_SET_QUOTA_AND_RESUME, False, pid))
        try:
            size = ctypes.sizeof(limits)
            _checked(
                _kernel.SetInformationJobObject(self._handle, _EXTENDED_LIMITS, ctypes.byref(limits), size)
            )
            _checked(_kernel.AssignProcessToJobObject(self._handle, process))
            _native.NtResumeProcess(process)
        except OSError:
            self.close()
            raise
        finally:
            _kernel.CloseHandle(process)

    @property
    def pids(self) -> list[int]:
        found = self._query(_PROCESS_IDS, _ProcessIds())
        return list(found.ids[: found.listed])

    @property
    def cpu_seconds(self) -> float:
        """Of the processes that have ended, too."""
        used = self._query(_ACCOUNTING, _Accounting())
        return float(used.user_ticks + used.kernel_ticks) / _TICKS_A_SECOND

    @property
    def peak_memory(self) -> int:
        """The most bytes that were committed at once, whether or not they were touched."""
        return int(self._query(_EXTENDED_LIMITS, _ExtendedLimits()).peak_job_memory)

    def close(self) -> None:
        _kernel.TerminateJobObject(self._handle, 1)
        _kernel.CloseHandle(self._handle)
        self._handle = c_void_p(-1)  # no job; a null handle would mean the one that Keymaze itself is in

    def _query[Record: ctypes.Structure](self, kind: int, record: Record) -> Record:
        _kernel.QueryInformationJobObject(
            self._handle, kind, ctypes.byref(record), ctypes.sizeof(record), None
        )
        return record


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
