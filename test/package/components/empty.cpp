// For a component that is only linked.

int main() { return 0; }
