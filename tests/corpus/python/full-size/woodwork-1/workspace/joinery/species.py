from dataclasses import dataclass

from .errors import JoineryError


@dataclass(frozen=True)
class Species:
    name: str
    stiffness: int  # modulus of elasticity, psi
    density: int  # pounds per cubic foot
    hardness: int  # Janka, lbf
    tangential: float  # change in width for each point of moisture
    radial: float


SPECIES = {
    wood.name: wood
    for wood in (
        Species("ash", 1_740_000, 42, 1320, 0.00274, 0.00169),
        Species("cherry", 1_490_000, 35, 950, 0.00248, 0.00126),
        Species("maple", 1_830_000, 44, 1450, 0.00353, 0.00165),
        Species("oak", 1_800_000, 44, 1220, 0.00369, 0.00158),
        Species("pine", 1_200_000, 25, 380, 0.00212, 0.00071),
        Species("poplar", 1_580_000, 29, 540, 0.00289, 0.00158),
        Species("walnut", 1_680_000, 38, 1010, 0.00274, 0.00190),
    )
}


def find_species(name):
    try:
        return SPECIES[name.strip().lower()]
    except KeyError:
        raise JoineryError(f"unknown wood {name}") from None
