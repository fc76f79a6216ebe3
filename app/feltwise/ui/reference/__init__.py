"""The rule book, the glossary and the hand rankings."""
