"""The vocabulary that every other part shares. Its structs are stored as JSON.

Add a field with a default. Any other change needs a migration, and a tag never changes.
"""
