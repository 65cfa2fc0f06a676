throw new TypeError("no goat");
