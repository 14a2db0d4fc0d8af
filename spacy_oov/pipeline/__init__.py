"""The spaCy component and what it leaves on a Doc."""
