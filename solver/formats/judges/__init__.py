"""One declaration for each problem. `Format` and `Bounds` say what the fields mean."""
