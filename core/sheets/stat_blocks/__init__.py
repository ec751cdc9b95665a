"""Read stat blocks in three steps: undo what printing did (`lines`), cut into `pieces`, and place those (`placing`)."""
