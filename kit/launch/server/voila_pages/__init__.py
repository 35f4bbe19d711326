"""The teacher's page and the workshop, which are widgets in a kernel, as Voilà shows them."""
