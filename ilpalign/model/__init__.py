"""The model: learning it, applying it, its folder, and the user's edits."""
