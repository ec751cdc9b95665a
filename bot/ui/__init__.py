"""What features share: dice, verdicts, rules and wounds in words, autocomplete and confirmations."""
