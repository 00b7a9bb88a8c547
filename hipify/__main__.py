"""`python -m hipify`"""

from hipify.cli.main import console

console()
