package sharedCode;

import java.io.Serializable;

/** Whose turn it is. SGhostApp.jar fixes the names of the class and its fields, and the number. */
public final class GameState implements Serializable {
  private static final long serialVersionUID = 3331061479141462297L;

  public boolean IS_OVER;
  public boolean IS_TURN;
  public String RECEIVER;
}
