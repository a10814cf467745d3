# Staff may change a bank or a rotation here while companion is stopped.
# Leave version, ledger and revision as they are.
version: 1
ledger: e6009063-d395-4a05-92fe-521a84cac94f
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
