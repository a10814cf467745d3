# Staff may change a bank or a rotation here while companion is stopped.
# Leave version, ledger and revision as they are.
version: 1
ledger: 1e3ea22b-c548-4fec-ad99-758539a86546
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
