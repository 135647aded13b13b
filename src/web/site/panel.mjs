// The form in which a visitor chooses a world.

const PLACES = {towns: "auto", realms: "auto", sites: "auto", landmarks: "true"};
const NO_PLACES = {towns: "0", realms: "0", sites: "0", landmarks: "false"};

/** @type {[name: string, rows: number, cols: number][]} */
const SIZES = [["Province", 60, 90], ["Country", 200, 300], ["Continent", 700, 1200], ["World", 4096, 8192],
               ["Giant", 65536, 65536], ["A trillion cells", 1048576, 1048576]];

/** @type {[parameter: string, label: string][]} */
const SLIDERS = [["sea_level", "Sea level"], ["warmth", "Warmth"], ["rainfall", "Rainfall"], ["ridge_strength", "Mountains"]];
/** @type {[parameter: string, label: string][]} */
const SWITCHES = [["resources", "Resources"], ["wrap", "Join east to west"]];

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {(Node | string)[]} children
 */
function create(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} text @param {HTMLInputElement | HTMLSelectElement} input */
const labelled = (text, input) => input.type === "checkbox" ? create("label", {className: "switch"}, input, text)
                                                            : create("label", {}, text, input);

/** @param {number | string} rows @param {number | string} cols */
const sizeText = (rows, cols) => `${Number(rows).toLocaleString("en")} × ${Number(cols).toLocaleString("en")}`;

const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1e6);

export class Panel {
  #preset = create("select", {id: "preset"});
  #seed = create("input", {id: "seed", inputMode: "numeric", autocomplete: "off"});
  #size = create("select", {id: "size"});
  #sliders = SLIDERS.map(([id]) => create("input", {id, type: "range", min: "0", max: "1", step: "0.01"}));
  #switches = SWITCHES.map(([id]) => create("input", {id, type: "checkbox"}));
  #places = create("input", {id: "places", type: "checkbox"});

  /**
   * @param {{change(settings: Record<string, string | null>): void, save(): void}} actions
   *   A change of null leaves a setting to the preset.
   */
  constructor({change, save}) {
    const reroll = create("button", {id: "reroll", type: "button", className: "primary"}, "Another world");
    const saving = create("button", {id: "save-settings", type: "button"}, "Download the settings");
    this.form = create("form", {id: "settings"},
      labelled("Preset", this.#preset), labelled("Seed", this.#seed), labelled("Size", this.#size),
      ...this.#sliders.map((slider, index) => labelled(SLIDERS[index][1], slider)),
      labelled("Towns, realms and names", this.#places),
      ...this.#switches.map((box, index) => labelled(SWITCHES[index][1], box)),
      reroll, saving, create("small", {}, "Make every file from them with: ", create("code", {}, "hexworld --config hexworld.conf")));

    const unset = Object.fromEntries([...SLIDERS.map(([name]) => name), "wrap"].map(name => [name, null]));
    this.#preset.onchange = () => change({preset: this.#preset.value, ...unset, ...this.#places.checked && PLACES});
    this.#seed.onchange = () => change({seed: this.#seed.value.trim()});
    this.#size.onchange = () => {
      const [rows, cols] = this.#size.value.split("x");
      change({rows: rows || null, cols: cols ?? null});
    };
    this.#sliders.forEach(slider => slider.onchange = () => change({[slider.id]: slider.value}));
    this.#switches.forEach(box => box.onchange = () => change({[box.id]: String(box.checked)}));
    this.#places.onchange = () => change(this.#places.checked ? PLACES : NO_PLACES);
    this.form.onsubmit = event => event.preventDefault();
    reroll.onclick = () => change({seed: newSeed()});
    saving.onclick = save;
  }

  /** @param {Choices["presets"]} presets */
  offer(presets) {
    this.#preset.replaceChildren(...presets.map(({name, help}) => create("option", {value: name, title: help}, name)));
  }

  /** @param {SiteSettings} given Those of the address. @param {SiteSettings} values Every parameter. */
  show(given, values) {
    const size = "rows" in given || "cols" in given ? `${values.rows}x${values.cols}` : "";
    const sizes = [["", "As the preset"], ...SIZES.map(([name, rows, cols]) => [`${rows}x${cols}`, `${name}: ${sizeText(rows, cols)}`])];
    if (!sizes.some(([value]) => value === size)) {
      sizes.push([size, sizeText(values.rows, values.cols)]);
    }
    this.#size.replaceChildren(...sizes.map(([value, text]) => create("option", {value}, text)));
    this.#size.value = size;
    this.#preset.value = given.preset?.toLowerCase() ?? this.#preset.options[0].value;
    this.#seed.value = values.seed;
    this.#sliders.forEach(slider => slider.value = values[slider.id]);
    this.#switches.forEach(box => box.checked = values[box.id] === "true");
    this.#places.checked = values.towns !== "0" || values.realms !== "0";
  }
}
