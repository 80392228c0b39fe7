"""The special functions in floats, written once and translated to every language.

They are plain Python, in a subset that also reads as array code:

- Values are floats, or truths where a parameter is marked `bool` and from a kernel named `is_...`.
  Dividing by zero or overflowing is harmless.
- `a if condition else b` may work out both sides.
- `if condition: name = kernel(...)` is the only branch. Array languages run it on the chosen elements.
- `while some(condition):` runs until every element is done, so further rounds must do no harm.
- `name = sum(kernel(k, ...) for k in range(count))` is the only other loop. All elements share `count`.
- A kernel whose first parameter is `function` is copied for each function that it is given.

The same kernels run in wide numbers, which have as many bits as a point needs. There a kernel `wide_NAME`
stands for NAME, and so does a constant `WIDE_NAME`, as a formula in `bits` or a table of exact ratios.
A parameter or result that stays a float is marked `Plain`.
"""
