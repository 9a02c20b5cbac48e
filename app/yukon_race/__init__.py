"""Race your friends through the same solitaire deal."""
