package sharedCode;

/** The end of the fragment that takes a letter. Serialization goes by these exact names. */
public enum AddLocation {
  Front,
  Back
}
