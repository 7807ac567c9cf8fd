use: [../games/custom.yaml]
sparks: [{from: Spark}]
tales: [{from: Long Walk}]
