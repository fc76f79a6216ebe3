"""The controls with which a lesson's or a drill's question is answered."""
