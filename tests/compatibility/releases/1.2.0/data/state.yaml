# Staff may change a bank or a rotation here while companion is stopped.
# Leave version, ledger and revision as they are.
version: 3
ledger: eddf8840-dc63-43c1-bc3e-fa9866cbb138
revision: 5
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
  boar:
    dealer: Franz
    rotation: []
  den:
    dealer: Oswin
    rotation:
    - Oswin
    - Hale
  final:
    dealer: Franz
    rotation: []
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
