"""The functions that users call. They read the input, and leave the work to the layers below."""
