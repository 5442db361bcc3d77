"""One file a game: rules only. See docs/own-game.md."""
