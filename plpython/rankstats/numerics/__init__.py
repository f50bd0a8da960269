"""The mathematics, in the subset that the compiler takes. It checks nothing and knows no SQL."""
