"""Lets `python -m pentimer_desktop` stand in for `pentimer`."""

from .cli import main

raise SystemExit(main())
