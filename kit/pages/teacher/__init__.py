"""The teacher's page: the class list, who is ready, the lesson, paper and the records."""
