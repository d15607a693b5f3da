"""What every part shares: bodies, kinematics, the field, data types and parameters."""

import time

# When this program began to import our code. `compiler/cache.py` distrusts files edited since.
STARTED_AT = time.time()
