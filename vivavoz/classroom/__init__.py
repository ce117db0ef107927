"""Classes, assignments, review and the gradebook. It knows formats by `Assignable` alone."""
