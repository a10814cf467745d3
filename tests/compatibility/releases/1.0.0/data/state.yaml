# Staff may change a bank or a rotation here while companion is stopped.
# Leave version, ledger and revision as they are.
version: 1
ledger: 2a5d74e9-f27a-4475-aa32-f6742eb2cac9
revision: 3
house_bank: 101245
houses:
  Gilded:
    owner: Oswin
    bank: 400
tables:
  Gilded:
    dealer: Franz
    rotation: []
  Pell:
    dealer: Pell
    rotation:
    - Pell
  den:
    dealer: Oswin
    rotation:
    - Oswin
    - Hale
  main:
    dealer: Tobin
    rotation:
    - Tobin
  shoe:
    dealer: Franz
    rotation: []
