"use strict";

module.exports = {
  ...require("./results"),
  ...require("./round-robin"),
  ...require("./standings"),
  ...require("./bracket"),
  ...require("./elo"),
  ...require("./groups"),
  ...require("./sittings"),
  ...require("./prizes"),
};
