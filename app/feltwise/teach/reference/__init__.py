"""The rule book, the glossary and the ranks of hand."""
