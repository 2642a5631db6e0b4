// Prints the path of the Node that the tests use.
console.log(process.execPath);
