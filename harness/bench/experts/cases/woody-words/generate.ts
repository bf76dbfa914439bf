import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(
    fc.constantFrom(
      "gone",
      "sausage",
      "seemly",
      "prodding",
      "vacuum",
      "bound",
      "vole",
      "caribou",
      "intercourse",
      "pert",
      "thighs",
      "botty",
      "erogenous zone",
      "ocelot",
      "wasp",
      "yowling",
      "litter bin",
      "newspaper",
      "antelope",
      "recidivist",
      "tit",
      "simpkins",
      "leap",
    ),
  );
