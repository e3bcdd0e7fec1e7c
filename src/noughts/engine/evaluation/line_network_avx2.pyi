# These are C functions, which only compiled code calls. An `object` here is a pointer.

def update_features(
    embeddings: object, rows: object, slots: object, count: int, features: object, totals: object
) -> None: ...
def dense_layer(
    inputs: object, count: int, weights: object, biases: object, shift: int, outputs: object
) -> None: ...
def logit(
    features: object, down: int, filters: object, context: object, weights: object
) -> int: ...
