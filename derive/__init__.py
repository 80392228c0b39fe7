"""Exact bias, MSE and optimum constants of statistical estimators.

`__init__.pyi` lists the public names. Each loads on first use, so that importing the package costs little.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
