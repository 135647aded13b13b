"""Names every colour of the tiles, in ramps that run from darkest to lightest."""

Colour = tuple[int, int, int]
Ramp = tuple[Colour, ...]


def ramp(codes: str) -> Ramp:
    """Parses RRGGBB codes separated by spaces."""
    return tuple((r, g, b) for r, g, b in map(bytes.fromhex, codes.split()))


# Grounds have six shades: outline, deep shade, shade, base, light, highlight.
DEEP_WATER = ramp("183b6e 15325f 1a4278 1d487f 285b95 5590c0")
WATER = ramp("23619e 1f548e 276cab 2b75b3 3d8cc5 93cbe8")
SHALLOW_WATER = ramp("3797b6 2f84a8 43a9c2 4cb3c7 6ccbd3 c4f0ea")
SAND = ramp("b99660 cfae73 e2c78b edd69c f5e4b2 fdf4d2")
DUNES = ramp("ad7a45 c68e50 dba762 ebc27b f5d793 fdeab6")
GRASS = ramp("43752f 528c37 65a23e 73b046 88c050 a8d466")
WHEAT = ramp("86682a ad852c c69f33 d8b440 e7c955 f5df80")
SNOW = ramp("93abc6 b0c6dc d0e0ed e8f1f6 f4f9fb ffffff")
DIRT = ramp("5c4a35 756043 8a7550 98835b a89568 c0b083")
CLAY = ramp("68362b 874633 a35b3e b86f4a cc8859 e3ac7c")
HILLS = ramp("3f5429 566f33 6f893a 8ba346 a7b653 c3c96a")
SWAMP = ramp("2b4130 3b5435 4b653b 5a7441 708749 93a35c")
BOG = ramp("243f39 24443f 2e5a54 386c63 4e8574 82ad96")
FOREST_FLOOR = ramp("22512c 2b582b 40772f 528c37 65a23e 73b046")
JUNGLE_FLOOR = ramp("08281f 0b412b 0b412b 0e5e34 167d3b 2ba044")
TAIGA_FLOOR = ramp("233f3e 2b4e47 3b6157 4f7868 8fb0aa c4d9dc")
SCREE = ramp("484c50 5c625f 70766b 858b74 989b88 b3b2a0")

# Things that stand on the ground; the first shade is again the outline.
OAK = ramp("193824 22512c 2f6e32 448b38 66a942 98c95a")
BEECH = ramp("193824 2b582b 40772f 5b9536 82b244 b2d262")
JUNGLE = ramp("08281f 0b412b 0e5e34 167d3b 2ba044 68c655")
PALM = ramp("08281f 0e5e34 238c39 48ad3f 7ccb48 b9e56a")
PINE = ramp("122a2e 193d3e 22534c 316d5c 4c8a70 7dae94")
ROCK = ramp("2f3245 4d5369 686e83 898b97 adabab d0cbc1")
WOOD = ramp("3a271e 5e3d26 8a5e36")
REED = ramp("3b5435 7f9440 aeb659 d8d283")

# Sides of the slab: outline, shade, base, light.
EARTH = ramp("3a271e 5a3c29 775033 94683f")
SANDSTONE = ramp("7d5a38 a07646 b99660 cfae73")
STONE = ramp("33364a 484c50 5c625f 858796")
ICE = ramp("55688a 738bab 93abc6 b0c6dc")

WHITE, YELLOW, PINK = ramp("fdf4d2 f7e27e f0a0b8")
