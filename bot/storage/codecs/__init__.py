"""Records as JSON, and back. Each key is spelled out here, so renaming a field breaks nothing that is stored."""
