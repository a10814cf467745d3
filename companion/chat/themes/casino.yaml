# The casino theme. Its wording is the usual one, which `companion messages` prints.
looks:
  felt: green_wool
  rim: brown_concrete
  base: black_terracotta
  shoe: red_terracotta
  suit: black_concrete
  sleeves: white_concrete
  shirt: white_concrete
  tie: red_concrete
  head: white_terracotta
  hair: brown_concrete
  eyes: black_concrete
