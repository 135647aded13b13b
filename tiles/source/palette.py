"""Names every colour of the tiles, in ramps that run from darkest to lightest."""

Colour = tuple[int, int, int]
Ramp = tuple[Colour, ...]


def ramp(codes: str) -> Ramp:
    """Parses RRGGBB codes separated by spaces."""
    return tuple((r, g, b) for r, g, b in map(bytes.fromhex, codes.split()))


# Grounds have six shades: outline, deep shade, shade, base, light, highlight.
DEEP_WATER = ramp("193c70 15325f 1b4379 1d487f 265790 4a82b4")
WATER = ramp("2463a0 1f548e 286ead 2b75b3 3a88c2 85c0e4")
SHALLOW_WATER = ramp("3a9bbb 2f84a8 44acc6 4bb5ca 68c8d3 c4f0ea")
SAND = ramp("b99660 cfae73 e2c78b edd69c f5e4b2 fdf4d2")
DUNES = ramp("ad7a45 c68e50 dba762 ebc27b f5d793 fdeab6")
GRASS = ramp("43752f 528c37 65a23e 73b046 88c050 a8d466")
WHEAT = ramp("7d6222 a37c24 c2992b d9b137 eac94c f7e27e")
SNOW = ramp("93abc6 b0c6dc d0e0ed e8f1f6 f4f9fb ffffff")
DIRT = ramp("5c4a35 756043 8a7550 98835b a89568 c0b083")
CLAY = ramp("6b3428 8c4530 aa5a3a be6e45 d28755 e8ab76")
HILLS = ramp("43552a 586e32 718839 8ca044 abb755 cdcf74")
SWAMP = ramp("2b4130 3b5435 4b653b 5a7441 708749 93a35c")
BOG = ramp("243f39 2b4e47 335d54 3b6a5e 4e8070 82ad96")

# Things that stand on the ground; the first shade is again the outline.
OAK = ramp("193824 22512c 2f6e32 448b38 66a942 98c95a")
BEECH = ramp("193824 2b582b 40772f 5b9536 82b244 b2d262")
JUNGLE = ramp("08281f 0b412b 0e5e34 167d3b 2ba044 68c655")
PALM = ramp("08281f 0e5e34 238c39 48ad3f 7ccb48 b9e56a")
PINE = ramp("122a2e 193d3e 22534c 316d5c 4c8a70 7dae94")
TAIGA_FLOOR = ramp("233f3e 30534c 456a5c 5a7f6e 9dbab4 d0e0ed")
ROCK = ramp("33364a 4b5068 656a80 858796 a9a7aa cdc8c0")
SCREE = ramp("484c50 5c625f 70766b 828876 989b88 b3b2a0")
WOOD = ramp("3a271e 5e3d26 8a5e36")
REED = ramp("3b5435 7f9440 aeb659 d8d283")

# Sides of the slab: outline, shade, base, light.
EARTH = ramp("3a271e 5a3c29 775033 94683f")
SANDSTONE = ramp("7d5a38 a07646 b99660 cfae73")
ICE = ramp("55688a 738bab 93abc6 b0c6dc")

WHITE, YELLOW, PINK, RED = ramp("fdf4d2 f7e27e f0a0b8 d8503c")
