// In a file of its own, which the fuzzer leaves out.
Navsim.main()
