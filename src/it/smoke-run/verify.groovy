assert new File(basedir, "build.log").text.contains("The job ran to its end")
assert new File(basedir, "target/output").listFiles()*.text == ["2,500\n"]
