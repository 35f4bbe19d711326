"""The children who play on one device with no class. The device stores them; the board judges."""
