defvar title = "First";
defvar unwanted = "matmul/cse";
