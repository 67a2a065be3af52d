package rtg

// elementNames name generated pairs. Solvers often expect "a", not "an", or go by
// initials, so the first names start with distinct consonants, and none with the
// E or D of part two.
var elementNames = [...]string{
	"boron", "krypton", "neon", "gallium", "vanadium", "zinc", "xenon", "fluorine", "helium",
	"magnesium", "tungsten", "yttrium", "sodium", "radon", "cesium", "platinum", "hydrogen", "lithium",
	"beryllium", "carbon", "nitrogen", "silicon", "phosphorus", "sulfur", "chlorine", "potassium",
	"calcium", "scandium", "titanium", "chromium", "manganese", "cobalt", "nickel", "copper",
	"germanium", "selenium", "bromine", "rubidium", "strontium", "zirconium", "niobium", "molybdenum",
	"technetium", "ruthenium", "rhodium", "palladium", "silver", "cadmium", "tin", "tellurium",
	"barium", "lanthanum", "cerium", "praseodymium", "neodymium", "promethium", "samarium",
	"gadolinium", "terbium", "dysprosium", "holmium", "thulium", "ytterbium", "lutetium", "hafnium",
	"tantalum", "rhenium", "gold", "mercury", "thallium", "lead", "bismuth", "polonium", "francium",
	"radium", "thorium", "protactinium", "uranium", "neptunium", "plutonium", "curium", "berkelium",
	"californium", "fermium", "mendelevium", "nobelium", "lawrencium", "rutherfordium", "dubnium",
	"seaborgium", "bohrium", "hassium", "meitnerium", "darmstadtium", "roentgenium", "copernicium",
	"nihonium", "flerovium", "moscovium", "livermorium", "tennessine", "oxygen", "aluminium", "argon",
	"iron", "arsenic", "indium", "antimony", "iodine", "europium", "erbium", "osmium", "iridium",
	"astatine", "actinium", "americium", "einsteinium", "oganesson",
}
