"""`python -m hipify`"""

import sys

from hipify.cli.main import main

sys.exit(main())
