"""Asking the learner a question, and marking the answer."""
