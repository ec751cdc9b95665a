"""What is kept: tables, migrations, and a module of queries for each kind of record. No Discord here."""
