"""`python -m moonlander` is the same as the `moonlander` command."""

import sys

from moonlander.cli import main

sys.exit(main())
