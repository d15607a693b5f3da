"""Our changes to numba. They use its insides, so check them when you upgrade it."""

import functools

import numba
from numba.np import numpy_support

from nao_model.errors import NUMBA_REMEDY, UserError

if numba.version_info.short < (0, 68):
    raise UserError(f"numba {numba.__version__} is too old; {NUMBA_REMEDY}")

# Numba would describe a record anew for each record around it, which takes seconds with ours.
numpy_support.as_struct_dtype = functools.cache(numpy_support.as_struct_dtype)
