# Staff may change a bank or a rotation here while companion is stopped.
# Leave version, ledger and revision as they are.
version: 2
ledger: f1660220-0a4f-4985-8726-51bef6f9ba3e
revision: 4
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
  glass:
    dealer: Franz
    rotation: []
  main:
    dealer: Tobin
    rotation:
    - Tobin
  shoe:
    dealer: Franz
    rotation: []
  side:
    dealer: Franz
    rotation: []
