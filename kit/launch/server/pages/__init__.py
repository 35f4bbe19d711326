"""Carries the adults' pages over websockets. A host checks who is asking."""
